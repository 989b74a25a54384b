/** Where the server has the system's templates, compiled. */
export const COMPILED_TEMPLATES = "templates.js";

export const TEMPLATE_OPTIONS = { preventIndent: true };
