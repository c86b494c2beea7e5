/** The site's build writes this at the top of the script. */
declare const BUILD: { id: string; files: string[]; reader: string[] };
