/**
 * Whether keys and pasted text are meant for an element itself, and not for the page's shortcuts.
 * @type {(target: EventTarget | null) => boolean}
 */
export const isTextField = (target) =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type !== "checkbox");
