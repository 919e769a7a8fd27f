module.exports = { ...require('./bundle.js').library, assess: (...given) => require('./assess.js').assess(...given) }
