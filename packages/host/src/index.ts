export const HOST_FOLDER = 'host';
