#include "textflag.h"

// func fetch(spans *Span, count int)
TEXT ·fetch(SB), NOSPLIT, $0-16
	MOVD spans+0(FP), R2
	MOVD count+8(FP), R3

span:
	CBZ   R3, done
	SUB   $1, R3
	LDP.P 16(R2), (R0, R1)
	CBZ   R0, span

	// The last byte goes first, so that the loop's length does not depend on the alignment.
	ADD  R0, R1
	SUB  $1, R1
	PRFM (R1), PLDL1KEEP

line:
	PRFM (R0), PLDL1KEEP
	ADD  $64, R0
	CMP  R1, R0
	BLO  line
	B    span

done:
	RET
