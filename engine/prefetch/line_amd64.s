#include "textflag.h"

TEXT ·line(SB), NOSPLIT|NOFRAME, $0-8
	MOVQ       p+0(FP), AX
	PREFETCHT0 (AX)
	RET

TEXT ·lines(SB), NOSPLIT|NOFRAME, $0-16
	MOVQ first+0(FP), SI
	MOVQ count+8(FP), CX
	JMP  test

next:
	MOVQ       (SI), AX
	PREFETCHT1 (AX)
	ADDQ       $8, SI

test:
	DECQ CX
	JGE  next
	RET
