"""JAX's arrays, which never change: they are parameters, or take over an Array."""

import jax
import jax.numpy as jnp
import librng
import numpy as np
import pytest
from librng import Generator


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_an_array_is_handed_over_with_no_copy(dtype):
    array = Generator(1).normal(out=librng.Array((30, 7), dtype))
    x = jnp.from_dlpack(array)
    assert x.unsafe_buffer_pointer() == array.address
    del array
    np.testing.assert_array_equal(x, Generator(1).normal(size=(30, 7), dtype=x.dtype), strict=True)


def test_its_arrays_are_parameters_but_not_outputs():
    logits = jnp.linspace(0, 3, 40, dtype=jnp.bfloat16).reshape(5, 8)
    g = Generator(1)
    with pytest.raises(ValueError, match="read-only"):
        g.normal(out=logits)
    with pytest.raises(ValueError, match="read-only"):
        g.shuffle(logits)
    np.testing.assert_array_equal(
        g.categorical(logits), Generator(1).categorical(np.asarray(logits))
    )
    assert g.normal(dtype=jnp.bfloat16, size=2).dtype == jnp.bfloat16


def test_fold_in_is_jaxs():
    high, low = jax.random.key_data(jax.random.fold_in(jax.random.key(42), 7)).tolist()
    assert librng.fold_in(42, 7) == high << 32 | low
