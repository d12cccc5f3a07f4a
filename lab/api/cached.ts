/** Keeps values for as long as the bundle that is being loaded stays the same. */
export type BundleCache = <Value>(name: string, compute: () => Value) => Value;

/** The lab sets it while a bundle's modules load. It is a global, because each bundle has its own copy of this file. */
export const host = globalThis as { labBundleCache?: BundleCache };

/**
 * For slow work that a module does as it loads, such as checking content. The lab keeps the result until any of the
 * game's files changes. It must be plain data, and depend on nothing but imported code and data.
 */
export function cached<Value>(name: string, compute: () => Value): Value {
  return host.labBundleCache ? host.labBundleCache(name, compute) : compute();
}
