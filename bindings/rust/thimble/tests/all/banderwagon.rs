use crate::{elements, group, one_thread};
use thimble::Encoding::{ArkCompressed, Compressed, Uncompressed};
use thimble::bandersnatch::FrField;
use thimble::banderwagon::{self, Fr, Pedersen, Point, PointAffine, PointGroup};
use thimble::{Error, Result};

#[test]
fn is_a_group() -> Result<()> {
    assert_eq!(PointAffine::generator().encode(ArkCompressed).err(), Some(Error::Unsupported));
    group::check::<PointGroup>(&[Compressed, Uncompressed])
}

#[test]
fn commitments() -> Result<()> {
    let (mut bases, mut bytes, [a, b, c]) = ([PointAffine::identity(); 3], [0; 96], elements::<FrField, 3>());
    banderwagon::verkle_bases(&mut bases);
    banderwagon::encode_array(&mut bytes, &bases, Compressed)?;
    assert_eq!(bytes[64..], *bases[2].encode(Compressed)?);

    let pedersen = Pedersen::new(&bases, 1 << 16, one_thread())?;
    let commitment = pedersen.commit_vartime(&[a, Fr::zero(), b], one_thread())?;
    assert!(pedersen.table_bytes() <= 1 << 16);
    assert_eq!(commitment, Point::from(bases[0]) * a + Point::from(bases[2]) * b);
    assert_eq!(pedersen.commit_sparse_vartime(&[2, 0], &[b, a])?, commitment);
    assert_eq!(
        pedersen.update_vartime(&commitment, &[0], &[a], &[c]),
        pedersen.commit_sparse_vartime(&[0, 2], &[c, b])
    );
    assert_eq!(pedersen.commit_sparse_vartime(&[3], &[a]), Err(Error::Argument));
    assert_eq!(pedersen.commit_sparse_vartime(&[0], &[]), Err(Error::Length));
    assert_eq!(pedersen.update_vartime(&commitment, &[0], &[a], &[]), Err(Error::Length));

    let ([x, y], mut scalars) = (commitment.to_affine().coordinates(), [a; 2]);
    banderwagon::map_to_scalar_array(&mut scalars, &[commitment, Point::identity()])?;
    assert_eq!(scalars, [banderwagon::map_to_scalar(&commitment), Fr::zero()]);
    assert_eq!(scalars[0], Fr::from_bytes_reduce(&(x * y.invert_or_zero()).to_bytes()));
    assert_eq!(banderwagon::map_to_scalar_array(&mut scalars, &[]), Err(Error::Length));
    Ok(())
}
