/**
 * What webapp/site.py wrote into the page.
 * @type {{
 *   server: boolean,
 *   publicUrl: string | null,
 *   languages: Record<string, string>,
 *   lexicons?: Record<string, { path: string, size: number, sha256: string }>,
 *   printouts?: Record<string, string>,
 * }}
 */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "{}");

/** Where this copy of the app lives. */
export const HERE = new URL(".", location.href).href;
