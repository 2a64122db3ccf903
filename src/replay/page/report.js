// What the judge found.

/** @param {ReportWords} report */
function showReport({ verdict, headline, subject, resources, remarks, compiler_messages, sections }) {
  /** @param {string} title @param {string[]} paragraphs @param {string | null} block */
  const part = (title, paragraphs, block) =>
    make("section", paragraphs.length > 0 ? "prose" : "", make("h3", "", title),
      ...paragraphs.map((paragraph) => make("p", "", paragraph)), block ? make("pre", "", block) : "");
  byId("report").replaceChildren(
    make("h2", "", make("span", verdict === "AC" ? "verdict good" : "verdict", verdict), headline, make("code", "", subject)),
    ...sections.map(({ title, fields, block }) => part(title, fields.map(({ label, value }) => (label ? `${label}: ${value}` : value)), block)),
    part(resources, remarks, compiler_messages));
  byId("report").hidden = false;
}
