use crate::{SEED, elements, memory, one_thread, size_in_c};
use std::ffi::{CStr, CString};
use thimble::Encoding::{self, ArkCompressed, ArkUncompressed, Compressed, Uncompressed};
use thimble::hash::Expander;
use thimble::msm::{Bases, BasesForm, ScalarForm, Stream, Strided};
use thimble::{Affine, ArrayError, CurveGroup, EdwardsGroup, Element, Error, FakeGlvGroup, Field, GlvGroup};
use thimble::{Group, Point, Result, Signed, Table};

/// Three points with the identity among them, their scalars, and the sum of the products.
struct Terms<G: Group>([Affine<G>; 3], [Element<G::Scalar>; 3], Point<G>);

impl<G: Group> Terms<G> {
    fn new() -> Result<Self> {
        let [a, b, c, d] = elements::<G::Scalar, 4>();
        let mut points = [Affine::<G>::identity(); 3];
        Point::to_affine_array(
            &mut points,
            &[Point::generator(), Point::identity(), Point::mul_generator(&d)],
        )?;
        Ok(Self(points, [a, b, c], Point::mul_generator(&(a + c * d))))
    }
}

/// What Banderwagon has too.
pub fn check<G: Group>(encodings: &[Encoding]) -> Result<()> {
    let (g, [a, b]) = (Point::<G>::generator(), elements::<G::Scalar, 2>());
    assert_eq!(g * a + g.mul_vartime(&b), Point::mul_generator(&(a + b)));
    assert_eq!(g.double() - g, g);
    assert!((-g + g).is_identity() && !g.is_identity() && g.double() != g);

    let Terms(points, scalars, sum) = Terms::<G>::new()?;
    assert_eq!(Point::msm(&points, &scalars, one_thread())?, sum);
    assert_eq!(Point::msm_vartime(&points, &scalars, one_thread())?, sum);
    assert!(Point::<G>::msm_vartime(&[], &[], one_thread())?.is_identity());
    assert_eq!(Point::msm(&points[1..], &scalars, one_thread()), Err(Error::Length));
    assert_eq!(Point::msm_vartime(&points, &scalars[1..], one_thread()), Err(Error::Length));
    assert_eq!(Point::to_affine_array(&mut [], &[g]), Err(Error::Length));

    let [g, identity, p] = points;
    let [x, y] = p.coordinates();
    assert_eq!(Affine::from_coordinates(&x, &y)?, p);
    assert_eq!(Affine::<G>::from_coordinates(&x, &x), Err(Error::NotOnCurve));
    assert!(identity.is_identity() && p != g);
    for &encoding in encodings {
        assert_eq!(Affine::decode(&identity.encode(encoding)?, encoding)?, identity);
        let bytes = [&*p.encode(encoding)?, &*g.encode(encoding)?].concat();
        assert_eq!(bytes.len(), 2 * Affine::<G>::encoded_size(encoding));
        assert_eq!(Affine::<G>::decode(&bytes, encoding), Err(Error::Length));

        let mut out = [identity; 2];
        Affine::decode_array(&mut out, &bytes, encoding, one_thread())?;
        assert_eq!(out, [p, g]);
        let refusal = Affine::decode_array(&mut out, &bytes[1..], encoding, one_thread());
        assert_eq!(refusal, Err(ArrayError { error: Error::Length, index: None }));
        assert_eq!(out[0].encode(encoding).err(), Some(Error::Argument));
    }
    Ok(())
}

pub fn check_curve<G: CurveGroup>(curve: &CStr, name: &CStr) -> Result<()> {
    let affine = CString::new([name.to_bytes(), b"_affine"].concat()).unwrap();
    assert_eq!(
        [size_of::<Point<G>>(), size_of::<Affine<G>>()],
        [size_in_c(curve, name), size_in_c(curve, &affine)]
    );

    check::<G>(&[Compressed, Uncompressed, ArkCompressed, ArkUncompressed])?;
    products::<G>()?;
    hashing::<G>()?;
    validation::<G>()?;
    msms::<G>()
}

fn products<G: CurveGroup>() -> Result<()> {
    let Terms([g, identity, base], [k, l, _], _) = Terms::<G>::new()?;
    let (p, product) = (Point::from(base), Point::from(base) * k);

    assert_eq!(p + base, p.double());
    assert_eq!(Point::select(&p, &product, true), product);
    assert_eq!(
        [p.mul_bytes(k.to_bytes().as_ref()), p.mul_blinded(&k, &SEED), Table::new(&base)?.mul(&k)],
        [product; 3]
    );

    let mut out = [base, g];
    Affine::mul_array_vartime(&mut out, &[k, l], one_thread())?;
    assert_eq!(out, [product.to_affine(), Point::mul_generator(&l).to_affine()]);
    base.mul_fixed_array_vartime(&mut out, &[Element::zero(), k], one_thread())?;
    assert_eq!(out, [identity, product.to_affine()]);
    assert_eq!(Affine::mul_array_vartime(&mut out, &[k], one_thread()), Err(Error::Length));
    assert_eq!(base.mul_fixed_array_vartime(&mut out, &[k], one_thread()), Err(Error::Length));
    Ok(())
}

fn hashing<G: CurveGroup>() -> Result<()> {
    let hashed = Point::<G>::hash(b"message", b"tag")?;
    let suites = [Expander::sha256, Expander::sha384, Expander::sha512, Expander::blake2b];
    let mut matches = 0;
    for begin in suites {
        matches += usize::from(Point::hash_to_curve(begin(b"tag").chain(b"mess").chain(b"age"))? == hashed);
    }
    assert_eq!(matches, 1);
    assert_eq!(Point::<G>::hash(b"message", b""), Err(Error::Argument));

    let encoded = Point::<G>::encode_to_curve(Expander::sha256(b"tag").chain(b"message"))?;
    let mapped = Point::<G>::map_to_curve(&hashed.to_affine().coordinates()[0]);
    assert!(encoded != hashed && encoded.to_affine().in_subgroup());
    assert!(mapped.to_affine().is_on_curve() && mapped.clear_cofactor().to_affine().in_subgroup());
    Ok(())
}

fn validation<G: CurveGroup>() -> Result<()> {
    let g = Affine::<G>::generator();
    // Where there is a cofactor, this is mostly outside the group.
    let stray = Point::<G>::map_to_curve(&g.coordinates()[0]).to_affine();
    let verdict =
        stray.in_subgroup().then_some(()).ok_or(ArrayError { error: Error::NotInSubgroup, index: Some(1) });
    let (bytes, mut out) = ([&*g.encode(Compressed)?, &*stray.encode(Compressed)?].concat(), [g; 2]);

    assert_eq!(Affine::decode_unchecked(&stray.encode(Compressed)?, Compressed)?, stray);
    assert_eq!(Affine::decode_array(&mut out, &bytes, Compressed, one_thread()), verdict);
    assert_eq!(Affine::decode_array_seeded(&mut out, &bytes, Compressed, &SEED, one_thread()), verdict);
    Affine::decode_array_unchecked(&mut out, &bytes, Compressed, one_thread())?;
    assert_eq!(out, [g, stray]);
    assert_eq!(Affine::check_array(&out, one_thread()), verdict);
    assert_eq!(Affine::check_array_seeded(&out, &SEED, one_thread()), verdict);
    Ok(())
}

fn msms<G: CurveGroup>() -> Result<()> {
    let Terms(points, scalars, sum) = Terms::<G>::new()?;

    let mut bases = Bases::new(&points, BasesForm::Affine, one_thread())?;
    bases.precompute(1 << 16, one_thread())?;
    assert!(bases.count() == 3 && bases.table_bytes() <= 1 << 16);
    assert_eq!(bases.msm_vartime(&scalars, one_thread())?, sum);
    assert_eq!(bases.msm_many_vartime(&[&scalars[..], &[]], one_thread())?, [sum, Point::identity()]);
    assert_eq!(bases.msm_vartime(&[scalars[0]; 4], one_thread()), Err(Error::Length));

    // Every other term, which leaves out the identity.
    let terms = Strided {
        count: 2,
        points: memory(&points),
        point_stride: 2 * size_of::<Affine<G>>(),
        scalars: memory(&scalars),
        scalar_stride: 2 * Element::<G::Scalar>::BYTES,
        form: ScalarForm::Montgomery,
    };
    assert_eq!(Point::msm_strided_vartime(&terms, one_thread())?, sum);
    for bad in [
        Strided { points: &terms.points[1..], ..terms },
        Strided { scalars: &terms.scalars[1..], ..terms },
        Strided { point_stride: usize::MAX, ..terms },
    ] {
        assert_eq!(Point::<G>::msm_strided_vartime(&bad, one_thread()), Err(Error::Length));
    }

    let mut stream = Stream::new(1 << 20)?;
    stream.feed_vartime(&points, &scalars, one_thread())?;
    assert_eq!(stream.feed_vartime(&points, &[], one_thread()), Err(Error::Length));
    stream.feed_strided_vartime(&terms, one_thread())?;
    assert_eq!(stream.finish_vartime(one_thread())?, sum.double());
    Ok(())
}

/// The value of an integer that must be below 2^bits.
fn short<F: Field>(integer: Signed<F>, bits: usize) -> Element<F> {
    assert!(integer.magnitude.to_bytes_le().as_ref()[bits.div_ceil(8)..].iter().all(|&byte| byte == 0));
    if integer.is_negative { -integer.magnitude } else { integer.magnitude }
}

pub fn check_glv<G: GlvGroup>() -> Result<()> {
    for s in elements::<G::Scalar, 4>() {
        let [s0, s1] = Point::<G>::glv_split(&s).map(|part| short(part, G::GLV_BITS));
        assert_eq!(s0 + Point::<G>::glv_lambda() * s1, s);
    }
    Ok(())
}

pub fn check_fake_glv<G: FakeGlvGroup>() -> Result<()> {
    for s in elements::<G::Scalar, 4>() {
        let (u, v) = Point::<G>::fake_glv_split_vartime(&s);
        assert!(!u.is_zero() && short(v, G::FAKE_GLV_BITS) * s == u);
    }
    Ok(())
}

pub fn check_forms<G: EdwardsGroup>() -> Result<()> {
    let g = Affine::<G>::generator();
    let ([u, v], [x, y]) = (g.to_montgomery()?, g.to_weierstrass()?);
    assert_eq!([Affine::from_montgomery(&u, &v)?, Affine::from_weierstrass(&x, &y)?], [g; 2]);
    assert_eq!(Affine::<G>::identity().to_montgomery(), Err(Error::Argument));
    Ok(())
}
