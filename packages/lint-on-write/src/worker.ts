// Keeps one ESLint or one TypeScript warm. It reads a project's files, and never writes them.
import { loadChecker, serve } from '@hooks/tools/worker';

serve(loadChecker);
