type Cleanup = () => Promise<void> | void;

const cleanups: Cleanup[] = [];

/** Makes something when a test first asks for it, and keeps it for the other tests of that file. */
export function oncePerFile<Thing>(
  make: (onFileFinished: (cleanup: Cleanup) => void) => Promise<Thing>,
): () => Promise<Thing> {
  let made: Promise<Thing> | undefined;

  return () => {
    if (made) return made;

    cleanups.push(() => {
      made = undefined;
    });
    made = make((cleanup) => cleanups.push(cleanup));
    return made;
  };
}

export async function finishFile(): Promise<void> {
  for (const cleanup of cleanups.splice(0)) await cleanup();
}
