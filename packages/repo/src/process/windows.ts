export { default as spawn } from 'cross-spawn';
