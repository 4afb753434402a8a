// Package e2e tests the built program from outside: in a real window, and by the examples of the manual.
package e2e
