# What each technique saves
# Draw it with: gnuplot -e 'format="pdf"' techniques.gp
data = "techniques.data.csv"
width = 900.0; height = 574.0; inch = 128
if (!exists("format")) { format = "svg" }
set encoding utf8
bold = "Arial:Bold,12"
if (format eq "svg") { dot = 1; bold = "Arial Bold,12"
  set terminal svg size width,height dynamic font "Arial,12" background "white" }
if (format eq "png") { dot = 2.9
  set terminal pngcairo size 2*width,2*height font "Arial,12" fontscale 1.5 lw 2 dl 2 }
if (format eq "pdf") { dot = 0.8
  set terminal pdfcairo size width/inch,height/inch font "Arial,12" fontscale 0.42 lw 1.1 dl 0.8 }
if (!exists("piped")) { set output "techniques.".format }
set datafile separator comma
whole(value) = column(5) > 0 ? NaN : value
unset key
set errorbars 0.6*dot
set multiplot
set label "Simulated figures come from the virtual clock: caches, memory bandwidth and SMT are not modelled." at screen 0.5000,0.0209 noenhanced center font "Arial,11" tc rgb "#555555"
set margins 0,0,0,0; unset border; unset tics; set samples 2
set xrange [0:width]; set yrange [height:0]
plot NaN
unset label; unset object
set border 3 lc rgb "#333333"
set grid back lt 1 lw 0.6 lc rgb "#e6e6e6"

set lmargin at screen 0.1578; set rmargin at screen 0.4066
set tmargin at screen 0.9495; set bmargin at screen 0.8488
set label "chess:opening=8, depth 7" at screen 0.1578,0.9704 noenhanced left font bold
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "leaves, relative to ordered" at screen 0.2822,0.7913 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ordered" at screen 0.1489,0.9287 noenhanced right
set label "1.00 (3,236,747)" at screen 0.4133,0.9287 noenhanced left
set label "ordered:tt=64M" at screen 0.1489,0.8991 noenhanced right
set label "0.402 (1,301,242)" at screen 0.4133,0.8991 noenhanced left
set label "ordered:id=on:tt=64M" at screen 0.1489,0.8695 noenhanced right
set label "0.269 (870,671)" at screen 0.4133,0.8695 noenhanced left
plot NaN, \
  data skip 1 every ::0::0 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::1::1 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::2::2 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.5552; set rmargin at screen 0.8040
set tmargin at screen 0.9495; set bmargin at screen 0.8488
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "time, relative to ordered" at screen 0.6796,0.7913 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "1.00 (201 ms)" at screen 0.8107,0.9287 noenhanced left
set label "0.659 (132 ms)" at screen 0.8107,0.8991 noenhanced left
set label "0.439 (88.1 ms)" at screen 0.8107,0.8695 noenhanced left
plot NaN, \
  data skip 1 every ::3::3 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::4::4 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::5::5 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.1578; set rmargin at screen 0.4066
set tmargin at screen 0.7111; set bmargin at screen 0.6105
set label "chess:opening=8, depth 7, 1 simulated core" at screen 0.1578,0.7321 noenhanced left font bold
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "leaves, relative to ordered" at screen 0.2822,0.5530 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ordered" at screen 0.1489,0.6904 noenhanced right
set label "1.00 (3,236,747)" at screen 0.4133,0.6904 noenhanced left
set label "ordered:tt=64M" at screen 0.1489,0.6608 noenhanced right
set label "0.402 (1,301,242)" at screen 0.4133,0.6608 noenhanced left
set label "ordered:id=on:tt=64M" at screen 0.1489,0.6312 noenhanced right
set label "0.269 (870,671)" at screen 0.4133,0.6312 noenhanced left
plot NaN, \
  data skip 1 every ::6::6 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::7::7 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::8::8 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.5552; set rmargin at screen 0.8040
set tmargin at screen 0.7111; set bmargin at screen 0.6105
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "simulated time, relative to ordered" at screen 0.6796,0.5530 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "1.00 (14,199,038 ticks)" at screen 0.8107,0.6904 noenhanced left
set label "0.478 (6,785,155 ticks)" at screen 0.8107,0.6608 noenhanced left
set label "0.316 (4,480,724 ticks)" at screen 0.8107,0.6312 noenhanced left
plot NaN, \
  data skip 1 every ::9::9 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::10::10 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::11::11 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.1578; set rmargin at screen 0.4066
set tmargin at screen 0.4728; set bmargin at screen 0.3721
set label "connect4:opening=8, depth 18" at screen 0.1578,0.4937 noenhanced left font bold
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "leaves, relative to ordered" at screen 0.2822,0.3146 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ordered" at screen 0.1489,0.4521 noenhanced right
set label "1.00 (2,414,168)" at screen 0.4133,0.4521 noenhanced left
set label "ordered:tt=64M" at screen 0.1489,0.4225 noenhanced right
set label "0.0801 (193,329)" at screen 0.4133,0.4225 noenhanced left
set label "ordered:id=on:tt=64M" at screen 0.1489,0.3929 noenhanced right
set label "0.183 (442,610)" at screen 0.4133,0.3929 noenhanced left
plot NaN, \
  data skip 1 every ::12::12 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::13::13 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::14::14 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.5552; set rmargin at screen 0.8040
set tmargin at screen 0.4728; set bmargin at screen 0.3721
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "time, relative to ordered" at screen 0.6796,0.3146 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "1.00 (295 ms)" at screen 0.8107,0.4521 noenhanced left
set label "0.153 (45.1 ms)" at screen 0.8107,0.4225 noenhanced left
set label "0.390 (115 ms)" at screen 0.8107,0.3929 noenhanced left
plot NaN, \
  data skip 1 every ::15::15 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::16::16 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::17::17 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.1578; set rmargin at screen 0.4066
set tmargin at screen 0.2345; set bmargin at screen 0.1338
set label "connect4:opening=8, depth 18, 1 simulated core" at screen 0.1578,0.2554 noenhanced left font bold
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "leaves, relative to ordered" at screen 0.2822,0.0763 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ordered" at screen 0.1489,0.2138 noenhanced right
set label "1.00 (2,414,168)" at screen 0.4133,0.2138 noenhanced left
set label "ordered:tt=64M" at screen 0.1489,0.1841 noenhanced right
set label "0.0801 (193,329)" at screen 0.4133,0.1841 noenhanced left
set label "ordered:id=on:tt=64M" at screen 0.1489,0.1545 noenhanced right
set label "0.183 (442,610)" at screen 0.4133,0.1545 noenhanced left
plot NaN, \
  data skip 1 every ::18::18 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::19::19 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::20::20 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.5552; set rmargin at screen 0.8040
set tmargin at screen 0.2345; set bmargin at screen 0.1338
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set label "simulated time, relative to ordered" at screen 0.6796,0.0763 noenhanced center
unset ytics
set yrange [3-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "1.00 (19,656,741 ticks)" at screen 0.8107,0.2138 noenhanced left
set label "0.0822 (1,615,692 ticks)" at screen 0.8107,0.1841 noenhanced left
set label "0.217 (4,258,283 ticks)" at screen 0.8107,0.1545 noenhanced left
plot NaN, \
  data skip 1 every ::21::21 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::22::22 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder, \
  data skip 1 every ::23::23 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#d55e00" fs solid noborder
unset label; unset arrow; unset logscale

unset multiplot
unset output
