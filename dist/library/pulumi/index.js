module.exports = require('../bundle.js').component.load(require('@pulumi/pulumi'))
