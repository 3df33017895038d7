# Starts one of the two root slots. No update replaces this script.

setenv scratch 0x02480000
setenv overlay 0x02500000
setenv tree 0x02600000
setenv initrd 0x02700000
setenv kernel 0x04000000
setenv fdt_high ffffffffffffffff
setenv initrd_high ffffffffffffffff

# The firmware has put cmdline.txt in its own tree.
fdt addr ${fdt_addr}
fdt get value owner_options /chosen bootargs

# A model that U-Boot does not know keeps the firmware's tree.
setenv load_tree 'load mmc ${part} ${tree} /boot/dtbs/${fdtfile} || fdt move ${fdt_addr} ${tree} 0x40000; fdt addr ${tree}; fdt resize 0x10000'
# A failed overlay leaves the tree in pieces.
setenv add_overlay 'if load mmc ${devnum}:1 ${overlay} cabinet.dtbo; then fdt apply ${overlay} || run load_tree; fi'
setenv set_options 'load mmc ${part} ${scratch} /boot/options.env && env import -t ${scratch} ${filesize} options; fsuuid mmc ${part} uuid; setenv bootargs "${options} ${owner_options} root=UUID=${uuid} rauc.slot=${slot} ${trial}"'
# These return only if the slot has no kernel.
setenv start 'run load_tree; run add_overlay; run set_options; load mmc ${part} ${kernel} /boot/vmlinuz && load mmc ${part} ${initrd} /boot/initrd && booti ${kernel} ${initrd}:${filesize} ${tree}'
setenv start_A 'setenv slot A; setenv part ${devnum}:3; run start'
setenv start_B 'setenv slot B; setenv part ${devnum}:5; run start'

# One sector, so that a power cut leaves either the old choice or the new.
mmc dev ${devnum}
mmc read ${scratch} 0x2000 1
env import -c ${scratch} 0x200 BOOT_ORDER BOOT_A_LEFT BOOT_B_LEFT
setenv save_choice 'env export -c -s 0x200 ${scratch} BOOT_ORDER BOOT_A_LEFT BOOT_B_LEFT; mmc write ${scratch} 0x2000 1'

# Both are listed only while the first is on trial, and it gets three tries. Other boots are not
# counted, so the wall switch can never wear out a slot that has proved itself.
setenv trial cabinet.trial
if test "${BOOT_ORDER}" = "A B" && test "${BOOT_A_LEFT}" -gt 0; then
	setexpr BOOT_A_LEFT ${BOOT_A_LEFT} - 1
	run save_choice
	run start_A
fi
if test "${BOOT_ORDER}" = "B A" && test "${BOOT_B_LEFT}" -gt 0; then
	setexpr BOOT_B_LEFT ${BOOT_B_LEFT} - 1
	run save_choice
	run start_B
fi
setenv trial
if test "${BOOT_ORDER}" = B || test "${BOOT_ORDER}" = "A B"; then
	run start_B
fi
run start_A
run start_B
