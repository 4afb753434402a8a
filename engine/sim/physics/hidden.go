//lint:file-ignore U1000 The unused fields keep the used ones at the right offsets.

package physics

import (
	"unsafe"

	"github.com/jakecoffman/cp/v2"
)

// cp has no getter or setter for these fields. Each type mirrors the start of cp's own, and a test checks that the layouts match.

type contactFields struct {
	r1, r2              cp.Vector
	nMass, tMass        float64
	bounce              float64
	jnAcc, jtAcc, jBias float64
}

type arbiterFields struct {
	e, u                        float64
	surface_vr                  cp.Vector
	UserData                    any
	a, b                        *cp.Shape
	body_a, body_b              *cp.Body
	thread_a, thread_b          cp.ArbiterThread
	count                       int
	contacts                    []cp.Contact
	n                           cp.Vector
	handler, handlerA, handlerB *cp.CollisionHandler
	swapped                     bool
	stamp                       uint
	state                       int
}

type bodyFields struct {
	UserData                     any
	id                           int
	velocity_func, position_func func()
	m, m_inv, i, i_inv           float64
	cog, p, v, f                 cp.Vector
	a, w, t                      float64
	transform                    cp.Transform
	v_bias                       cp.Vector
	w_bias                       float64
}

func openContact(c *cp.Contact) *contactFields { return (*contactFields)(unsafe.Pointer(c)) }
func openArbiter(a *cp.Arbiter) *arbiterFields { return (*arbiterFields)(unsafe.Pointer(a)) }

// fields returns the body as cp's solver sees it. p is the point that it turns about.
func (b *Body) fields() *bodyFields { return (*bodyFields)(unsafe.Pointer(&b.solved)) }
