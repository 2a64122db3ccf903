// Puts messages into words in the page's language, by the same rules as core/text.cpp.

function language() {
  return /** @type {Language} */ (document.documentElement.lang);
}

/** @param {Bilingual} text */
function said(text) {
  return text[language()];
}

/** How a Korean reader ends the word: digits and Latin letters are read by their Korean names.
 * @param {string} word */
function endingOf(word) {
  const last = word.match(/[가-힣0-9a-zA-Z]/g)?.at(-1) ?? "a";
  if (last >= "가") {
    const final = (last.charCodeAt(0) - "가".charCodeAt(0)) % 28;
    return final === 0 ? "vowel" : final === 8 ? "rieul" : "consonant";
  }
  return "178lLR".includes(last) ? "rieul" : "036mMnN".includes(last) ? "consonant" : "vowel";
}

/** @param {string} word @param {string} forms an English noun ("cell|cells") or a Korean particle ("이/가") */
function inflected(word, forms) {
  if (forms.includes("|")) return `${word} ${forms.split("|")[word === "1" ? 0 : 1]}`;
  if (!forms.includes("/")) return word;
  const ending = endingOf(word);
  const asVowel = ending === "vowel" || (ending === "rieul" && forms.startsWith("으"));
  return word + forms.split("/")[asVowel ? 1 : 0];
}

/** @param {Bilingual} pattern @param {(string | number)[]} values */
function filled(pattern, ...values) {
  return said(pattern).replace(/\{\{|\}\}|\{(\d)(?::([^}]*))?\}/g, (match, index, forms) =>
    index === undefined ? match[0] : inflected(String(values[index]), forms ?? ""));
}

/** @param {Phrase} phrase @returns {string} */
function spoken(phrase) {
  return typeof phrase === "string" ? phrase : filled(phrase.pattern, ...phrase.values.map(spoken));
}

/** @param {Bilingual[]} labels @param {number} index */
function labelAt(labels, index) {
  return index < labels.length ? said(labels[index]) : String(index + 1);
}
