export {
  databaseOptions as options,
  type DatabaseOptions as Options,
} from '@hooks/targets/options';
