import { SYSTEM_ID } from "../system.ts";

export const ROLL_CALL_CHANNEL = `system.${SYSTEM_ID}`;

/** Who answers, and whom Foundry's server named as the asker. */
export interface RollCallAnswer {
  user: string;
  asker: string;
}

/** Every client answers a self-test, since one client alone cannot test the socket. */
export function answerRollCalls(): void {
  game.socket!.on(ROLL_CALL_CHANNEL, (message: { rollCall?: true } | null, asker: string) => {
    if (!message?.rollCall) return;
    const present: RollCallAnswer = { user: game.user!.id!, asker };
    game.socket!.emit(ROLL_CALL_CHANNEL, { present });
  });
}
