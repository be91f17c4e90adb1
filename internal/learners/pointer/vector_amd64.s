#include "textflag.h"

#define UNLESS_AVX(twin) CMPB ·hasAVX(SB), $0; JNE 2(PC); JMP twin(SB)

// EACH applies a macro to the eight parts of a vector, each with a register of its own.
#define EACH(F) F(0, Y0); F(32, Y1); F(64, Y2); F(96, Y3); F(128, Y4); F(160, Y5); F(192, Y6); F(224, Y7)

#define ZERO(at, Y) VXORPS Y, Y, Y
#define STORE(at, Y) VMOVUPS Y, at(DI)
#define ADD_SCALED(at, Y) VMULPS at(SI), Y8, Y; VADDPS at(DI), Y, Y
#define ACCUMULATE(at, Y) VMULPS at(AX), Y8, Y9; VADDPS Y9, Y, Y
#define MULTIPLY(at, Y) VMOVUPS at(SI), Y; VMULPS at(DI), Y, Y; VADDPS Y, Y8, Y8
#define RECTIFY(at, Y) VMOVUPS at(AX), Y; VADDPS at(BX), Y, Y; VADDPS at(CX), Y, Y; VMAXPS Y8, Y, Y
#define GATE(at, Y) VCMPPS $1, at(BX), Y8, Y; VANDPS at(AX), Y, Y
#define SIGNS(at, Y) VCMPPS $1, at(SI), Y8, Y; VMOVMSKPS Y, BX; ORQ BX, AX; RORQ $8, AX

TEXT ·add(SB), NOSPLIT, $0-24
	UNLESS_AVX(·addPortable)
	MOVQ         to+0(FP), DI
	VBROADCASTSS scale+8(FP), Y8
	MOVQ         v+16(FP), SI
	EACH(ADD_SCALED)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·dot(SB), NOSPLIT, $0-20
	UNLESS_AVX(·dotPortable)
	MOVQ         a+0(FP), SI
	MOVQ         b+8(FP), DI
	ZERO(0, Y8)
	EACH(MULTIPLY)
	VEXTRACTF128 $1, Y8, X9
	VADDPS       X9, X8, X8
	VHADDPS      X8, X8, X8
	VHADDPS      X8, X8, X8
	VMOVSS       X8, ret+16(FP)
	VZEROUPPER
	RET

TEXT ·activate(SB), NOSPLIT, $0-32
	UNLESS_AVX(·activatePortable)
	MOVQ to+0(FP), DI
	MOVQ a+8(FP), AX
	MOVQ b+16(FP), BX
	MOVQ c+24(FP), CX
	ZERO(0, Y8)
	EACH(RECTIFY)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·gate(SB), NOSPLIT, $0-24
	UNLESS_AVX(·gatePortable)
	MOVQ to+0(FP), DI
	MOVQ v+8(FP), AX
	MOVQ active+16(FP), BX
	ZERO(0, Y8)
	EACH(GATE)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·positive(SB), NOSPLIT, $0-16
	UNLESS_AVX(·positivePortable)
	MOVQ v+0(FP), SI
	XORQ AX, AX
	ZERO(0, Y8)
	EACH(SIGNS)
	MOVQ AX, mask+8(FP)
	VZEROUPPER
	RET

TEXT ·project(SB), NOSPLIT, $0-32
	UNLESS_AVX(·projectPortable)
	MOVQ to+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ mask+16(FP), DX
	MOVQ weights+24(FP), BX
	EACH(ZERO)

next:
	BSFQ         DX, AX
	JEQ          done
	BTRQ         AX, DX
	VBROADCASTSS (SI)(AX*4), Y8
	SHLQ         $8, AX
	ADDQ         BX, AX
	EACH(ACCUMULATE)
	JMP          next

done:
	EACH(STORE)
	VZEROUPPER
	RET
