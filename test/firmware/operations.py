"""The operations that are measured, with known answers and budgets.

The secret keys are the second test case of EIP-2333. Public keys and signatures are by py_ecc 8.0.0, and
the products are from the affine formulas on Python's integers.
"""

from dataclasses import dataclass, replace

from firmware import Step

KIB = 1024
MILLION = 1_000_000


@dataclass(frozen=True)
class Budget:
    """Stack binds every core, and the others BUDGETED_CORE."""

    instructions: float | None = None
    stack: int | None = None
    flash: int | None = None


BUDGETED_CORE = "m4"
BUDGETS = {
    "public key": Budget(2.5 * MILLION, 3 * KIB),
    "sign": Budget(10 * MILLION, 4 * KIB, 28 * KIB),
    "verify": Budget(32 * MILLION, 7 * KIB, 44 * KIB),
    "jubjub": Budget(1.5 * MILLION, 2 * KIB),
    "pallas": Budget(1.5 * MILLION, 2 * KIB),
    "bandersnatch": Budget(1.5 * MILLION, 2 * KIB),
}
LONGEST_STRETCH = 100_000  # instructions with no call of thimble_hook_yield, on BUDGETED_CORE


@dataclass(frozen=True)
class Operation:
    """Only the steps are measured. The answer is the output of the very last, if that is to succeed."""

    name: str
    steps: tuple[Step, ...]
    answer: bytes = b""
    before: tuple[Step, ...] = ()
    after: tuple[Step, ...] = ()
    on_top_of: "Operation | None" = None  # its flash is counted too

    @property
    def linked(self) -> set[str]:
        return {step.name for step in self.steps} | (self.on_top_of.linked if self.on_top_of else set())


SEED = bytes.fromhex("3141592653589793238462643383279502884197169399375105820974944592")
MASTER = bytes.fromhex("41c9e07822b092a93fd6797396338c3ada4170cc81829fdfce6b5d34bd5e7ec7")
INDEX = (3141592653).to_bytes(4, "big")
CHILD = bytes.fromhex("384843fad5f3d777ea39de3e47a8f999ae91f89e42bffa993d91d9782d152a0f")
MESSAGE = b"send 1 coin to Alice"

KEYS = {
    "min_pk": bytes.fromhex(
        "b3151aa703ee0b5b90ed229ec71ede740757951fbeb78ada50bba4168586f63fa26da1d9d63a5063537eb37ead9fbc04"
    ),
    "min_sig": bytes.fromhex(
        "962c1e6d0d9964bb7aa2ab7a3d8d479b639a32205da95c5b048fab5e293999aefa554105c6afd97dbef36c9f0185feff"
        "099ead194eea268bd270e7b3de17a8d394e0c53e925492512472e20eda8660a51ab34a2d7e74a78bd93e405fc7a756a4"
    ),
}
SIGNATURES = {
    "min_pk": bytes.fromhex(
        "a3e602dd7452fd5ae4f13bbcc5e5088b9a2342729491297993e1597b04be00cfe0a636a6848fbfb293f4dbbcc6087d24"
        "163c4d518798f829b29d640df977d939dbc945d79240cf87a636f1880f9f3acd1f278abee5d66f896b76b6391991c8f5"
    ),
    "min_sig": bytes.fromhex(
        "a2b8073527e78e1395abae6da84f7f9cac9f45b812d153a235695b78fee242448c694a88b8f259e2d5d8707a4d8312bb"
    ),
}

# A point, a scalar and their product.
PRODUCTS = {
    "jubjub": (
        "0bf3e06f625e498205f11a35fe380c6173bd3cabe0ce0330f0bc3da2b76c2393",
        "08867720188a4485d665eb9baacb14b34766b7d269c10464fc1170b9ba81a438",
        "0e3e979d6113c38b68e9463f835b3f281612b8fe62d2ca1a5422f71ca1aac3bb",
    ),
    "pallas": (
        "8aec18c4c44422ee3c9c3fcb0e04b81e5315f97d39c82ec66dbc6a6de15a22b6",
        "2394639bb2e00a2851975ea356d68fb79ba9d964c64b33332eb70f942d97b6e0",
        "7d15df9581c5596059f35ee3d7ffa25ff3c07611c427ba3a92c2dd2b8fa905a8",
    ),
    "bandersnatch": (
        "914539c577de5d6ccf4fb1ad0dee4744edc1f7c679dfc8647bcdad538700d206",
        "099965292efaf5471fda611a0f12b6f061b1688f7e150c705815180773e4070a",
        "4b62e33b5665d4c639c0351f674a4a48ceddb3531dea0125da196fe580dafa15",
    ),
}

GENERATE = Operation("key generation", (Step("generate", SEED),), MASTER, after=(Step("save_secret"),))
DERIVE = Operation(
    "child derivation",
    (Step("derive", INDEX),),
    CHILD,
    before=(Step("load_secret", MASTER),),
    after=(Step("save_secret"),),
    on_top_of=GENERATE,
)


def signature_operations(variant: str, suffix: str) -> list[Operation]:
    load = (Step("load_secret", CHILD),)
    make_key = Step(f"{variant}_key"), Step(f"{variant}_encode_key")
    make_signature = Step(f"{variant}_sign", MESSAGE), Step(f"{variant}_encode_signature")
    check = (
        Step(f"{variant}_decode_key", KEYS[variant]),
        Step(f"{variant}_decode_signature", SIGNATURES[variant]),
        Step(f"{variant}_verify", MESSAGE),
    )
    key = Operation("public key" + suffix, make_key, KEYS[variant], before=load, on_top_of=DERIVE)
    sign = Operation("sign" + suffix, make_signature, SIGNATURES[variant], before=load, on_top_of=key)
    return [key, sign, Operation("verify" + suffix, check, on_top_of=sign)]


def multiplication(curve: str) -> Operation:
    point, scalar, product = map(bytes.fromhex, PRODUCTS[curve])
    load = Step(f"{curve}_load_point", point), Step(f"{curve}_load_scalar", scalar)
    return Operation(curve, (Step(f"{curve}_mul"),), product, load, (Step(f"{curve}_save_point"),))


def blinded(operation: Operation) -> Operation:
    """The same answer, with the first step in its blinded form."""
    first, *rest = operation.steps
    return replace(
        operation,
        name=f"{operation.name}, blinded",
        steps=(replace(first, name=f"{first.name}_blinded"), *rest),
        before=(*operation.before, Step("load_seed", SEED)),
        on_top_of=operation,
    )


KEY, SIGN, VERIFY = signature_operations("min_pk", "")
MULTIPLICATIONS = [multiplication(curve) for curve in PRODUCTS]
OPERATIONS = [
    GENERATE,
    DERIVE,
    KEY,
    SIGN,
    VERIFY,
    *MULTIPLICATIONS,
    *signature_operations("min_sig", ", min_sig"),
    *map(blinded, [KEY, SIGN, *MULTIPLICATIONS]),
]
