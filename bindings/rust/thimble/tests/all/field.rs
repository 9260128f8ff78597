use crate::{elements, one_thread, size_in_c};
use std::ffi::CStr;
use thimble::hash::Expander;
use thimble::{Domain, Element, Error, FftField, Field, Order, Result, Zeroize, sys};

pub fn check<F: Field>(curve: &CStr, name: &CStr) -> Result<()> {
    assert_eq!(size_of::<Element<F>>(), size_in_c(curve, name));
    let mut modulus = vec![0; Element::<F>::BYTES];
    let status = unsafe {
        sys::thimble_curve_modulus(modulus.as_mut_ptr(), modulus.len(), curve.as_ptr(), name.as_ptr())
    };
    assert_eq!((status, &modulus[..]), (sys::THIMBLE_OK, Element::<F>::modulus().as_ref()));

    arithmetic::<F>();
    bytes::<F>(&modulus)
}

fn arithmetic<F: Field>() {
    let n = Element::<F>::from;
    let [a, b] = elements::<F, 2>();

    assert_eq!(
        [n(7) + n(5), n(7) - n(5), n(7) * n(5), n(7).square(), n(2).pow(&[0, 9])],
        [12, 2, 35, 49, 512].map(n)
    );
    assert_eq!(-a + b, b - a);
    assert_ne!(a, b);
    assert_eq!((a.invert().map(|inverse| inverse * a), n(0).invert()), (Some(n(1)), None));
    let mut inverses = [a, n(0)];
    Element::invert_array(&mut inverses);
    assert_eq!(inverses, [a.invert_or_zero(), n(0)]);

    let odd_one_out = (2..).map(n).find(|x| !x.is_square()).unwrap();
    assert_eq!([n(16).sqrt(), odd_one_out.sqrt()], [Some(n(4)), None]);
    assert_eq!([n(0).legendre(), n(4).legendre(), odd_one_out.legendre()], [0, 1, -1]);
    assert!(n(3).is_odd() && !n(4).is_odd());
    assert_eq!([Element::select(&a, &b, false), Element::select(&a, &b, true)], [a, b]);

    let mut secret = a;
    secret.zeroize();
    assert!(secret.is_zero());
}

fn bytes<F: Field>(modulus: &[u8]) -> Result<()> {
    let [a, b] = elements::<F, 2>();
    let (big, little) = (a.to_bytes(), a.to_bytes_le());
    let (big, little) = (big.as_ref(), little.as_ref());

    assert!(big.iter().eq(little.iter().rev()));
    assert_eq!([Element::from_bytes(big)?, Element::from_bytes_le(little)?], [a, a]);
    assert_eq!(
        [Element::from_bytes_reduce(&[1, 2]), Element::from_bytes_reduce_le(&[2, 1])],
        [Element::<F>::from(258); 2]
    );
    assert_eq!(Element::<F>::from_bytes(modulus), Err(Error::Encoding));
    assert_eq!(Element::<F>::from_bytes(&big[1..]), Err(Error::Length));

    let (mut both, mut back) = ([big, big].concat(), [b, a]);
    Element::to_bytes_array(&mut both, &[a, b])?;
    Element::from_bytes_array(&mut back, &both)?;
    assert_eq!((&both[..big.len()], back), (big, [a, b]));
    Element::to_bytes_array_le(&mut both, &[b, a])?;
    Element::from_bytes_array_le(&mut back, &both)?;
    assert_eq!((&both[big.len()..], back), (little, [b, a]));
    assert_eq!(Element::to_bytes_array(&mut both[1..], &back), Err(Error::Length));
    assert_eq!(Element::to_bytes_array_le(&mut both[1..], &back), Err(Error::Length));
    assert_eq!(Element::from_bytes_array(&mut back, &both[1..]), Err(Error::Length));

    Element::hash_to_field(&mut back, Expander::sha256(b"tag"))?;
    assert!(back[0] != b && back[1] != a && back[0] != back[1]);
    assert_eq!(Element::hash_to_field(&mut back, Expander::sha256(b"")), Err(Error::Argument));
    Ok(())
}

pub fn check_fft<F: FftField>() -> Result<()> {
    let n = Element::<F>::from;
    let mut v = [n(3), n(5)];
    Element::add_array(&mut v, &[n(7), n(1)])?;
    Element::sub_array(&mut v, &[n(1), n(2)])?;
    Element::mul_array(&mut v, &[n(2), n(3)])?;
    Element::scale_array(&mut v, &n(10));
    assert_eq!(v, [n(180), n(120)]);
    assert_eq!(Element::inner_product(&v, &[n(1), n(2)])?, n(420));
    assert_eq!(Element::add_array(&mut v, &[n(1)]), Err(Error::Length));
    assert_eq!(Element::inner_product(&v, &[]), Err(Error::Length));
    assert_eq!((Element::poly_divide_linear(&mut v, &n(2)), v), (n(420), [n(120), n(0)]));

    let (f, w, shift) = (elements::<F, 4>(), Element::<F>::root_of_unity(2).unwrap(), n(5));
    let at = |z| Element::poly_evaluate(&f, &z);
    let mut values = f;
    Element::fft(&mut values, one_thread())?;
    assert_eq!(values, [at(n(1)), at(w), at(-n(1)), at(-w)]);
    Element::ifft(&mut values, one_thread())?;
    assert_eq!(values, f);
    assert_eq!(Element::fft(&mut values[1..], one_thread()), Err(Error::Length));
    assert!(Element::<F>::root_of_unity(F::TWO_ADICITY).is_some());
    assert!(Element::<F>::root_of_unity(F::TWO_ADICITY + 1).is_none());

    let coset = Domain::new(4, Some(&-w), Some(&shift))?;
    coset.fft(&mut values, Order::BitReversed, one_thread())?;
    assert_eq!(values, [at(shift), at(-shift), at(-w * shift), at(w * shift)]);
    coset.ifft(&mut values, Order::BitReversed, one_thread())?;
    assert_eq!(values, f);
    assert_eq!(coset.fft(&mut values[2..], Order::Natural, one_thread()), Err(Error::Length));
    assert_eq!(coset.ifft(&mut values[2..], Order::Natural, one_thread()), Err(Error::Length));
    assert_eq!(Domain::new(8, Some(&w), None).err(), Some(Error::Argument));
    Ok(())
}

#[test]
#[cfg(all(feature = "bls12_381", feature = "jubjub"))]
fn operators_take_references_and_a_shared_field_converts() {
    use thimble::bls12_381::Fr;

    let mut x = Fr::from(6);
    x *= x;
    x -= &Fr::one();
    x += [2, 3].map(Fr::from).iter().product::<Fr>();
    assert_eq!([x, x].iter().map(|x| -x).sum::<Fr>(), -Fr::from(82));
    assert_eq!(thimble::jubjub::Fp::from(x).square(), (x * x).into());
}
