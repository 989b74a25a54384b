/** Orders and the format stamp go through world settings, which an Assistant GM can be denied. */
export function keepsRecords(user: User.Implementation): boolean {
  return user.isGM && user.hasPermission("SETTINGS_MODIFY");
}
