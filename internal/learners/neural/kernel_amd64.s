#include "textflag.h"

#define UNLESS_AVX(twin) CMPB ·hasAVX(SB), $0; JNE 2(PC); JMP twin(SB)

// STEPS takes the steps in AX: depth to CX, and down, across, right and sum to R8 to R11, in bytes.
#define STEPS MOVQ 0(AX), CX; BYTES(8, R8); BYTES(16, R9); BYTES(24, R10); BYTES(32, R11)
#define BYTES(at, R) MOVQ at(AX), R; SHLQ $2, R

#define LOAD(P, A, B) VMOVUPS (P), A; VMOVUPS 32(P), B
#define STORE(P, A, B) VMOVUPS A, (P); VMOVUPS B, 32(P)
#define ACCUMULATE(x, A, B) VBROADCASTSS x, Y10; VMULPS Y8, Y10, Y11; VMULPS Y9, Y10, Y12; VADDPS Y11, A, A; VADDPS Y12, B, B

TEXT ·addOneRow(SB), NOSPLIT, $0-80
	UNLESS_AVX(·addOneRowPortable)
	MOVQ sum_base+0(FP), DI
	MOVQ left_base+24(FP), SI
	MOVQ right_base+48(FP), BX
	MOVQ s+72(FP), AX
	STEPS
	LOAD(DI, Y0, Y1)

next:
	LOAD(BX, Y8, Y9)
	ACCUMULATE((SI), Y0, Y1)
	ADDQ R9, SI
	ADDQ R10, BX
	DECQ CX
	JNE  next
	STORE(DI, Y0, Y1)
	VZEROUPPER
	RET

TEXT ·addFourRows(SB), NOSPLIT, $0-80
	UNLESS_AVX(·addFourRowsPortable)
	MOVQ sum_base+0(FP), DI
	MOVQ left_base+24(FP), SI
	MOVQ right_base+48(FP), BX
	MOVQ s+72(FP), AX
	STEPS
	LEAQ (R8)(R8*2), DX
	LEAQ (DI)(R11*1), AX
	LEAQ (DI)(R11*2), R12
	LEAQ (AX)(R11*2), R13
	LOAD(DI, Y0, Y1)
	LOAD(AX, Y2, Y3)
	LOAD(R12, Y4, Y5)
	LOAD(R13, Y6, Y7)

next:
	LOAD(BX, Y8, Y9)
	ACCUMULATE((SI), Y0, Y1)
	ACCUMULATE((SI)(R8*1), Y2, Y3)
	ACCUMULATE((SI)(R8*2), Y4, Y5)
	ACCUMULATE((SI)(DX*1), Y6, Y7)
	ADDQ R9, SI
	ADDQ R10, BX
	DECQ CX
	JNE  next
	STORE(DI, Y0, Y1)
	STORE(AX, Y2, Y3)
	STORE(R12, Y4, Y5)
	STORE(R13, Y6, Y7)
	VZEROUPPER
	RET
