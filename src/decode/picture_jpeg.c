#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jerror.h>
#include <jpeglib.h>

#include "decode/picture.h"

#define MEGAPIXELS_MAX 210
#define PROGRESSIVE_BYTES_MAX (96L * 1024 * 1024) /* for a file that cannot be read row by row */
#define SCALE_MAX 8

struct jpeg_reading {
	struct jpeg_decompress_struct jpeg;
	struct jpeg_error_mgr errors;
	jmp_buf escape;
	struct cause *cause;
};

static void on_error(j_common_ptr jpeg)
{
	struct jpeg_reading *reading = jpeg->client_data;
	char message[JMSG_LENGTH_MAX];

	jpeg->err->format_message(jpeg, message);
	if (jpeg->err->msg_code == JERR_NO_BACKING_STORE ||
	    jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
		cause_set(reading->cause, "it needs too much memory; save it smaller, or as a JPEG "
					  "that is not progressive");
	else
		cause_set(reading->cause, "this JPEG is damaged (%s)", message);
	longjmp(reading->escape, 1);
}

/* After these the library would go on with grey or rubbish. Cameras cause others, harmlessly. */
static void on_message(j_common_ptr jpeg, UNUSED int level)
{
	int code = jpeg->err->msg_code;

	if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
	    code == JWRN_MUST_RESYNC || code == JWRN_BOGUS_PROGRESSION)
		on_error(jpeg);
}

/* Four bytes to a pixel: red, green, blue and nothing, or a printer's inks as Adobe inverts them.
 */
static void convert_row(const struct jpeg_decompress_struct *jpeg, uint32_t *row)
{
	for (JDIMENSION x = 0; x < jpeg->output_width; x++) {
		const uint8_t *in = (const uint8_t *)(row + x);
		uint32_t light = jpeg->out_color_space == JCS_CMYK ? in[3] : 255;

		row[x] = UINT32_C(0xff000000) | in[0] * light / 255 << 16 |
			 in[1] * light / 255 << 8 | in[2] * light / 255;
	}
}

static bool read_rows(struct jpeg_decompress_struct *jpeg, struct reducer *reducer,
		      struct cause *cause)
{
	jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
	jpeg_read_header(jpeg, TRUE);
	if (!picture_is_within(jpeg->image_width, jpeg->image_height, MEGAPIXELS_MAX, cause))
		return false;
	for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
		if (marker->data_length > 6 && memcmp(marker->data, "Exif", 4) == 0)
			reducer_read_exif(reducer, marker->data, marker->data_length);

	int spare = reducer_spare(reducer, (int)jpeg->image_width, (int)jpeg->image_height);

	while ((int)jpeg->scale_denom * 2 <= min_int(spare, SCALE_MAX))
		jpeg->scale_denom *= 2;
	if (jpeg->out_color_space != JCS_CMYK)
		jpeg->out_color_space = JCS_EXT_RGBX;
	jpeg->mem->max_memory_to_use = PROGRESSIVE_BYTES_MAX;
	jpeg_start_decompress(jpeg);
	if (!reducer_start(reducer, (int)jpeg->output_width, (int)jpeg->output_height, cause))
		return false;

	JSAMPROW row = jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE,
					      jpeg->output_width * sizeof(uint32_t));

	while (jpeg->output_scanline < jpeg->output_height) {
		jpeg_read_scanlines(jpeg, &row, 1);
		convert_row(jpeg, (uint32_t *)row);
		reducer_add_row(reducer, (uint32_t *)row);
	}
	return true;
}

static bool read_or_escape(struct jpeg_reading *reading, const uint8_t *bytes, size_t size,
			   struct reducer *reducer)
{
	if (setjmp(reading->escape))
		return false;
	jpeg_create_decompress(&reading->jpeg);
	jpeg_mem_src(&reading->jpeg, bytes, size);
	return read_rows(&reading->jpeg, reducer, reading->cause);
}

bool jpeg_reduce(const uint8_t *bytes, size_t size, struct reducer *reducer, struct cause *cause)
{
	struct jpeg_reading reading = { .cause = cause };

	reading.jpeg.err = jpeg_std_error(&reading.errors);
	reading.jpeg.client_data = &reading;
	reading.errors.error_exit = on_error;
	reading.errors.emit_message = on_message;

	bool read = read_or_escape(&reading, bytes, size, reducer);

	jpeg_destroy_decompress(&reading.jpeg);
	return read;
}
