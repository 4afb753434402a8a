#include "textflag.h"

// func stream(to, from *Vertex, vertices int)
TEXT ·stream(SB), NOSPLIT, $0-24
	MOVQ to+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ vertices+16(FP), CX

next:
	MOVUPS  (SI), X0
	MOVUPS  16(SI), X1
	MOVUPS  32(SI), X2
	MOVNTPS X0, (DI)
	MOVNTPS X1, 16(DI)
	MOVNTPS X2, 32(DI)
	ADDQ    $48, SI
	ADDQ    $48, DI
	DECQ    CX
	JNZ     next
	RET

// func EndStream()
TEXT ·EndStream(SB), NOSPLIT, $0-0
	SFENCE
	RET
