const STORAGE_KEY = "practice.theme";

export function currentTheme(): string {
  const chosen =
    new URL(location.href).searchParams.get("theme") ?? localStorage.getItem(STORAGE_KEY);
  return chosen === "light" ? "light" : "dark";
}

export function applyTheme(): void {
  for (const node of [document.body, document.getElementById("interface")]) {
    node?.classList.remove("theme-light", "theme-dark");
    node?.classList.add(`theme-${currentTheme()}`);
  }
}

export function chooseTheme(theme: string): void {
  const address = new URL(location.href);
  address.searchParams.delete("theme");
  history.replaceState(null, "", address);
  localStorage.setItem(STORAGE_KEY, theme);
  applyTheme();
}
