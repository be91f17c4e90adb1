#include "textflag.h"

// It uses only SSE2, which every amd64 has.
TEXT ·sumCells(SB), NOSPLIT, $0-52
	MOVQ  buckets_base+0(FP), DI
	MOVQ  buckets_len+8(FP), BX
	SHRQ  $4, BX
	MOVQ  features_base+24(FP), SI
	MOVQ  features_len+32(FP), CX
	PXOR  X0, X0
	TESTQ CX, CX
	JEQ   done

next:
	MOVQ (SI), AX
	MOVQ AX, X1
	MULQ BX
	SHLQ $4, DX
	MOVOU (DI)(DX*1), X2

	// Each cell's upper half becomes -1 if it has the check bits, and then the factor of its weight.
	PSHUFLW $0, X1, X1
	PSHUFL  $0, X1, X1
	PCMPEQW X2, X1
	PSRLL   $16, X1
	PMADDWL X2, X1
	PSUBL   X1, X0
	ADDQ    $8, SI
	DECQ    CX
	JNE     next

done:
	PSHUFL $0x4e, X0, X1
	PADDL  X1, X0
	PSHUFL $0xb1, X0, X1
	PADDL  X1, X0
	MOVL   X0, AX
	MOVL   AX, ret+48(FP)
	RET
