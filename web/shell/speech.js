// Reads text aloud, but only with a voice on the device itself: a remote one would send the text away.

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
let used = false;

const voice = () => synthesis?.getVoices().find((each) => each.localService && /^pt[-_]BR/i.test(each.lang));

export const canSpeak = () => Boolean(voice());

/** Browsers list their voices some time after the page loads. @param {() => void} listener */
export const onVoicesChanged = (listener) => synthesis?.addEventListener("voiceschanged", listener);

/** Empty text only stops what is being said. @param {string} text */
export function speak(text) {
  if (used) synthesis?.cancel();
  const chosen = text && voice();
  if (!chosen) return;
  used = true;
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: "pt-BR", rate: 0.9 }));
}
