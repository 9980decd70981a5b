// The web build's cache of pictures. It is IndexedDB because plain http has no Cache API.
// A picture that cannot be read or kept is fetched again.
{
  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  const open = async () => {
    const request = indexedDB.open("parlour-pictures");
    request.onupgradeneeded = () => request.result.createObjectStore("pictures");
    return result(request);
  };

  /** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} action */
  const withStore = async (mode, action) => {
    try {
      const store = (await (database ??= open())).transaction("pictures", mode).objectStore("pictures");
      return await result(action(store));
    } catch {
      database = undefined;
    }
  };

  const parlourPictures = {
    /** @param {string} key */
    read: (key) => withStore("readonly", (store) => store.get(key)),
    /** @param {string} key @param {Uint8Array} bytes A view of the app's memory, so it is copied at once. */
    write(key, bytes) {
      const copy = bytes.slice();
      return withStore("readwrite", (store) => store.put(copy, key));
    },
  };
  Object.assign(globalThis, { parlourPictures });
}
