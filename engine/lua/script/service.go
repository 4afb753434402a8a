package script

// Service is a typed way to give bindings something from outside the simulation, such as the running test.
// Those things live in layers above this one, so each layer declares the Service for its own type.
type Service[T any] struct{}

// ProvidedService is a Service with its value. The zero value provides nothing.
type ProvidedService struct{ value any }

// Provide returns what goes into Sources.
func (Service[T]) Provide(value T) ProvidedService { return ProvidedService{value} }

// Of returns the value that the calling runtime was given, and false if it was given none of this type.
func (Service[T]) Of(c Call) (T, bool) {
	value, provided := c.Runtime.Service.value.(T)
	return value, provided
}
