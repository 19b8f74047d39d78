export function startHandouts() {}
