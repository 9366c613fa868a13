#include "textflag.h"

TEXT ·line(SB), NOSPLIT|NOFRAME, $0-8
	MOVD p+0(FP), R0
	PRFM (R0), PLDL1KEEP
	RET

TEXT ·lines(SB), NOSPLIT|NOFRAME, $0-16
	MOVD first+0(FP), R1
	MOVD count+8(FP), R2
	CBZ  R2, done

next:
	MOVD.P 8(R1), R0
	PRFM   (R0), PLDL2KEEP
	SUB    $1, R2
	CBNZ   R2, next

done:
	RET
