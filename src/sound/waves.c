#include "sound/waves.h"

#include "base/util.h"

/* Note 132, a C at 16744 Hz, begins the top octave. */
#define TOP_OCTAVE 11
#define TOP_STEP (16744.036179 / SOUND_RATE * 4294967296.0)

/* 2^(1/OCTAVE), and the sine and cosine of one sample of a wave. */
#define PITCH_RATIO 1.0009029427989777
#define STEP_SINE 0.006135884649154475
#define STEP_COSINE 0.9999811752826011

/* In 1/256: 2/pi and 8/pi^2, which bring the sums of harmonics to WAVE_PEAK. */
#define SAW_SCALE 163
#define TRIANGLE_SCALE 207

static void make_sine(int32_t *wave)
{
	double sine = 0, cosine = WAVE_PEAK;

	for (int i = 0; i < WAVE_LENGTH; i++) {
		double next = sine * STEP_COSINE + cosine * STEP_SINE;

		wave[i] = (int16_t)(sine + (sine < 0 ? -0.5 : 0.5));
		cosine = cosine * STEP_COSINE - sine * STEP_SINE;
		sine = next;
	}
}

/* Both waves are odd, so half a cycle gives the rest. */
static void add_harmonics(struct waves *waves, int i)
{
	int32_t saw = 0, triangle = 0;

	for (int band = 0, harmonic = 1; band < WAVE_BANDS; band++) {
		for (; harmonic <= 1 << band; harmonic++) {
			int32_t sine = waves->sine[i * harmonic % WAVE_LENGTH];

			saw += sine * SAW_SCALE / harmonic;
			if (harmonic % 2)
				triangle += (harmonic & 2 ? -sine : sine) * TRIANGLE_SCALE /
					    (harmonic * harmonic);
		}
		waves->saw[band][i] = saw / 256;
		waves->saw[band][wrap_int(-i, WAVE_LENGTH)] = -saw / 256;
		waves->triangle[band][i] = triangle / 256;
		waves->triangle[band][wrap_int(-i, WAVE_LENGTH)] = -triangle / 256;
	}
}

static void add_rises(int32_t *wave)
{
	int32_t first = wave[0];

	for (int i = 0; i < WAVE_LENGTH; i++) {
		int32_t next = i + 1 < WAVE_LENGTH ? wave[i + 1] : first;

		wave[i] = wave[i] * 65536 + (uint16_t)(next - wave[i]);
	}
}

void waves_init(struct waves *waves)
{
	double step = TOP_STEP;

	for (int i = 0; i < OCTAVE; i++) {
		waves->top_octave[i] = (uint32_t)step;
		step *= PITCH_RATIO;
	}
	make_sine(waves->sine);
	for (int i = 0; i <= WAVE_LENGTH / 2; i++)
		add_harmonics(waves, i);
	add_rises(waves->sine);
	for (int band = 0; band < WAVE_BANDS; band++) {
		add_rises(waves->saw[band]);
		add_rises(waves->triangle[band]);
	}
}

uint32_t waves_step(const struct waves *waves, int pitch)
{
	pitch = clamp_int(pitch, 0, TOP_OCTAVE * OCTAVE + 3 * SEMITONE);
	return waves->top_octave[pitch % OCTAVE] >> (TOP_OCTAVE - pitch / OCTAVE);
}

int waves_band(uint32_t step)
{
	return clamp_int(__builtin_clz(step | 1) - 1, 0, WAVE_BANDS - 1);
}
