import * as PIXI from "pixi.js";

export const canvasTextStyle = new PIXI.TextStyle({
  fontFamily: ["Signika", "system-ui", "sans-serif"],
  fontSize: 36,
  fill: "#ffffff",
  stroke: "#111111",
  strokeThickness: 1,
  dropShadow: true,
  dropShadowColor: "#000000",
  dropShadowBlur: 2,
  dropShadowDistance: 0,
  align: "center",
  padding: 1,
});

export class PreciseText extends PIXI.Text {
  static getTextStyle(options: Partial<PIXI.ITextStyle> = {}): PIXI.TextStyle {
    return Object.assign(canvasTextStyle.clone(), options);
  }

  constructor(text?: string, style?: Partial<PIXI.ITextStyle>) {
    super(text, style);
    this.resolution = 2;
  }
}
