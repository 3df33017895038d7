# The Raspberry Pi's part of packaging/build-image: its firmware, an MBR and U-Boot.
# shellcheck shell=bash disable=SC2034,SC2154
arch=arm64
needs=image-pi
image_name=pi
rauc_loader=bootloader=uboot
packages+=(
	linux-image-arm64 raspi-firmware u-boot-rpi libubootenv-tool device-tree-compiler
	firmware-brcm80211
)
# What it takes to find the root on the SD card of a Pi 3 or 4, or on a virtual disk.
boot_modules=fixed,gpio_regulator,bcm2835,sdhci_iproc
boot_modules+=,virtio_pci,virtio_blk,crc32c_generic,ext4

# The firmware and U-Boot get copies of the device trees. The kernel gets those of its own slot.
add_device_trees() {
	local tree

	mkdir -p "$root/boot/dtbs/broadcom"
	cp "$root/usr/lib/linux-image-$kernel"/broadcom/bcm{2837,2711}-rpi-*.dtb \
		"$root/boot/dtbs/broadcom"
	cp "$root"/boot/dtbs/broadcom/* "$work/boot"
	# U-Boot looks for uboot.env on its first MMC device, which on a Pi 4 would be the Wi-Fi chip.
	for tree in "$work"/boot/bcm2711-*.dtb; do
		fdtput --type s "$tree" /aliases mmc0 "$(fdtget "$tree" /__symbols__ emmc2)"
	done
}

add_boot_loader() {
	local source=$top/packaging/image/pi

	rm -r "$root/boot/firmware"
	cp "$root"/usr/lib/raspi-firmware/{bootcode.bin,start{,4}.elf,fixup{,4}.dat} \
		"$root/usr/lib/u-boot/rpi_arm64/u-boot.bin" "$work/boot"
	cp "$root/usr/share/doc/raspi-firmware/copyright" "$work/boot/firmware-licence.txt"
	sed -i 's/$/\r/' "$work/boot/Not for the Raspberry Pi 5.txt"
	add_device_trees
	mkimage -A arm64 -T script -C none -d "$source/boot.cmd" "$work/boot/boot.scr" >/dev/null
	mkenvimage -s 0x4000 -o "$work/boot/uboot.env" "$source/uboot.env.txt"
	printf '%s\n' BOOT_ORDER=A BOOT_A_LEFT=3 BOOT_B_LEFT=0 |
		mkenvimage -s 512 -p 0 -o "$work/choice.img" -
}

# The Pi starts from its first partition, and a Pi 3 knows no GPT. The choice of slot is in no
# partition, and in an erase block of its own.
lay_out() {
	table="label: dos"
	starts[choice]=4
	partition boot c 7
	partition config c
	partition root-a linux
	table+=$'\n'"start=${end}MiB, type=extended"
	partition root-b linux 4
	partition state linux 4
}
