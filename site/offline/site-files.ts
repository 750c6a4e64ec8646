/** What the build tells the service worker. Paths start at the site's root. */
export interface SiteFiles {
  /** Changes with any file. */
  version: string;
  /** What every student needs. */
  common: string[];
  /** By engine: the scripts that only its users need. */
  engines: Record<string, string[]>;
}
