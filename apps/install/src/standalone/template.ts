/** An embedded package.json. Under its own name, tools would take it for a part of our package. */
export const PACKAGE_TEMPLATE = 'package.template';

export const LIBRARY_TARBALL = 'library.tgz';
