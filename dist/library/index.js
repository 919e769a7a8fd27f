module.exports = { ...require('./bundle.js').library }
