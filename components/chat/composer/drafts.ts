const PREFIX = "tripwright-draft:";

/** Storage throws when it is full or forbidden, and a draft is not worth a broken page. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export const loadDraft = (key: string) => withStorage((storage) => storage.getItem(PREFIX + key)) ?? "";

export function saveDraft(key: string, text: string) {
  withStorage((storage) => (text ? storage.setItem(PREFIX + key, text) : storage.removeItem(PREFIX + key)));
}

export function forgetDrafts() {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
