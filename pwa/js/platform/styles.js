/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * A module that is loaded late, once the stylesheets that it draws with have come too.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {string[]} hrefs
 */
export async function withStyles(importing, ...hrefs) {
  for (const href of hrefs.filter((each) => !loading.has(each))) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const arrived = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        loading.delete(href);
        reject(new Error(`${href} did not load`));
      };
    });
    loading.set(href, arrived);
    document.head.append(link);
  }
  const [module] = await Promise.all([importing, ...hrefs.map((href) => loading.get(href))]);
  return module;
}
