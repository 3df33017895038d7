# The PC's part of packaging/build-image: UEFI, GPT and GRUB.
# shellcheck shell=bash disable=SC2034,SC2154
arch=amd64
needs=image
image_name=amd64
rauc_loader='bootloader=grub\ngrubenv=/run/cabinet/grubenv'
packages+=(
	linux-image-amd64 grub-efi-amd64-bin
	firmware-{amd,intel,nvidia}-graphics firmware-misc-nonfree firmware-sof-signed
	firmware-{realtek,iwlwifi,mediatek}
)
# What it takes to find the root on USB, SATA, NVMe, eMMC, an SD card or a virtual disk.
boot_modules=xhci_pci,ehci_pci,usb_storage,uas,sd_mod,ahci,nvme,vmd,mmc_block,sdhci_pci
boot_modules+=,sdhci_acpi,virtio_pci,virtio_blk,crc32c_generic,ext4
# Use the second partition table if the power failed while the first was being changed.
kernel_options+=" gpt"

add_boot_loader() {
	chroot "$root" grub-mkimage --format=x86_64-efi --prefix=/EFI/BOOT --output=/tmp/grub.efi \
		part_gpt fat ext2 tar normal configfile test eval regexp loadenv probe linux efi_gop
	mv "$root/tmp/grub.efi" "$work/boot/EFI/BOOT/BOOTX64.EFI"
	chroot "$root" grub-editenv /tmp/grubenv set ORDER="A B" A_OK=1 A_TRY=0 B_OK=0 B_TRY=0
	# GRUB writes only to a file. In a tar, that is at a fixed place for Linux: the second sector.
	tar -cf "$work/choice.img" --format=ustar --remove-files -C "$root/tmp" grubenv
}

# The owner's partition is first because older Windows shows only that one on a stick.
lay_out() {
	local basic_data=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7

	table="label: gpt"
	partition config $basic_data
	partition boot uefi
	partition root-a linux
	partition choice linux
	partition root-b linux
	partition state linux
}
