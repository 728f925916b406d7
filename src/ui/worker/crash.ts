/** Resolves if the worker's script cannot be loaded, or throws. The error then goes no further. */
export function crashOf(worker: Worker): Promise<void> {
  return new Promise((resolve) =>
    worker.addEventListener('error', (event) => {
      event.preventDefault()
      resolve()
    }),
  )
}
