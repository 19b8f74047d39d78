export function startPlaying() {}
