// What the build and the installer need to know of the host.
export { archiveName, isArchive, packArchive } from './archive.ts';
export { keepSpareLauncher } from './housekeeping.ts';
export { removalsDir } from './places.ts';
