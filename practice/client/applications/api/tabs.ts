import type { Data } from "../../utils.ts";

export interface TabsConfiguration {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(
  { tabs, labelPrefix }: TabsConfiguration,
  group: string,
  open: string | null,
): Record<string, Data> {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === open;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    }),
  );
}

export function showTab(root: HTMLElement, group: string, tab: string): void {
  const links = [...root.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  const panes = root.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`);
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No link inside ".tabs" leads to the tab "${tab}" of "${group}".`);
  }
  for (const node of [...links, ...panes]) {
    node.classList.toggle("active", node.dataset.tab === tab);
    if (node instanceof HTMLButtonElement) node.ariaPressed = String(node.dataset.tab === tab);
  }
}
