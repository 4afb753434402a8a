// Package e2e tests the whole product from outside: the command line, the Lua API, the bundled games and a real window.
package e2e
