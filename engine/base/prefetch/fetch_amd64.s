#include "textflag.h"

// func fetch(spans *Span, count int)
TEXT ·fetch(SB), NOSPLIT, $0-16
	MOVQ spans+0(FP), SI
	MOVQ count+8(FP), CX

span:
	SUBQ  $1, CX
	JLT   done
	MOVQ  (SI), AX
	MOVQ  8(SI), BX
	ADDQ  $16, SI
	TESTQ AX, AX
	JEQ   span

	// The last byte goes first, so that the loop's length does not depend on the alignment.
	LEAQ       -1(AX)(BX*1), BX
	PREFETCHT0 (BX)

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	CMPQ       AX, BX
	JCS        line
	JMP        span

done:
	RET
