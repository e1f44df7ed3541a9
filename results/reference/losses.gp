# Where the lost speedup went
# Draw it with: gnuplot -e 'format="pdf"' losses.gp
data = "losses.data.csv"
width = 900.0; height = 915.0; inch = 128
if (!exists("format")) { format = "svg" }
set encoding utf8
bold = "Arial:Bold,12"
if (format eq "svg") { dot = 1; bold = "Arial Bold,12"
  set terminal svg size width,height dynamic font "Arial,12" background "white" }
if (format eq "png") { dot = 2.9
  set terminal pngcairo size 2*width,2*height font "Arial,12" fontscale 1.5 lw 2 dl 2 }
if (format eq "pdf") { dot = 0.8
  set terminal pdfcairo size width/inch,height/inch font "Arial,12" fontscale 0.42 lw 1.1 dl 0.8 }
if (!exists("piped")) { set output "losses.".format }
set datafile separator comma
whole(value) = column(5) > 0 ? NaN : value
unset key
set errorbars 0.6*dot
set multiplot
set object rectangle from screen 0.0911,0.0318 to screen 0.1156,0.0449 noclip fc rgb "#4d5d6c" fs solid noborder
set label "useful work" at screen 0.1222,0.0384 noenhanced left
set object rectangle from screen 0.2457,0.0318 to screen 0.2701,0.0449 noclip fc rgb "#dddddd" fs solid noborder
set label "idle time" at screen 0.2768,0.0384 noenhanced left
set object rectangle from screen 0.3867,0.0318 to screen 0.4111,0.0449 noclip fc rgb "#ddaa33" fs solid noborder
set label "extra nodes" at screen 0.4178,0.0384 noenhanced left
set object rectangle from screen 0.5412,0.0318 to screen 0.5657,0.0449 noclip fc rgb "#bb5566" fs solid noborder
set label "slower nodes" at screen 0.5723,0.0384 noenhanced left
set label "Simulated figures come from the virtual clock: caches, memory bandwidth and SMT are not modelled." at screen 0.5000,0.0131 noenhanced center font "Arial,11" tc rgb "#555555"
set margins 0,0,0,0; unset border; unset tics; set samples 2
set xrange [0:width]; set yrange [height:0]
plot NaN
unset label; unset object
set border 3 lc rgb "#333333"
set grid back lt 1 lw 0.6 lc rgb "#e6e6e6"

set lmargin at screen 0.3204; set rmargin at screen 0.8786
set tmargin at screen 0.9683; set bmargin at screen 0.7008
set label "chess:opening=8, depth 7" at screen 0.3204,0.9814 noenhanced left font bold
set xrange [-0.0985647714:1.09856477]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "20%%" 0.2, "40%%" 0.4, "60%%" 0.6, "80%%" 0.8, "100%%" 1)
set label "share of workers \303\227 time" at screen 0.5995,0.6647 noenhanced center
unset ytics
set yrange [14-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc, 2 threads" at screen 0.3116,0.9553 noenhanced right
set label "speedup 1.71" at screen 0.8852,0.9553 noenhanced left
set label "ybwc, 4 simulated cores" at screen 0.3116,0.9367 noenhanced right
set label "speedup 3.75" at screen 0.8852,0.9367 noenhanced left
set label "ybwc, 64 simulated cores" at screen 0.3116,0.9181 noenhanced right
set label "speedup 32.3" at screen 0.8852,0.9181 noenhanced left
set label "ybwc, 1,024 simulated cores" at screen 0.3116,0.8996 noenhanced right
set label "speedup 187" at screen 0.8852,0.8996 noenhanced left
set label "tasks, 2 threads" at screen 0.3116,0.8810 noenhanced right
set label "speedup 1.29" at screen 0.8852,0.8810 noenhanced left
set label "rootsplit, 2 threads" at screen 0.3116,0.8624 noenhanced right
set label "speedup 1.62" at screen 0.8852,0.8624 noenhanced left
set label "rootsplit, 4 simulated cores" at screen 0.3116,0.8438 noenhanced right
set label "speedup 3.10" at screen 0.8852,0.8438 noenhanced left
set label "rootsplit, 64 simulated cores" at screen 0.3116,0.8252 noenhanced right
set label "speedup 5.05" at screen 0.8852,0.8252 noenhanced left
set label "lazysmp, 2 threads" at screen 0.3116,0.8067 noenhanced right
set label "speedup 1.09" at screen 0.8852,0.8067 noenhanced left
set label "lazysmp, 4 simulated cores" at screen 0.3116,0.7881 noenhanced right
set label "speedup 1.32" at screen 0.8852,0.7881 noenhanced left
set label "lazysmp, 64 simulated cores" at screen 0.3116,0.7695 noenhanced right
set label "speedup 2.94" at screen 0.8852,0.7695 noenhanced left
set label "abdada, 2 threads" at screen 0.3116,0.7509 noenhanced right
set label "speedup 1.67" at screen 0.8852,0.7509 noenhanced left
set label "abdada, 4 simulated cores" at screen 0.3116,0.7323 noenhanced right
set label "speedup 3.27" at screen 0.8852,0.7323 noenhanced left
set label "abdada, 64 simulated cores" at screen 0.3116,0.7138 noenhanced right
set label "speedup 21.2" at screen 0.8852,0.7138 noenhanced left
plot NaN, \
  data skip 1 every ::0::13 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#4d5d6c" fs solid noborder, \
  data skip 1 every ::14::27 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#dddddd" fs solid noborder, \
  data skip 1 every ::28::41 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#ddaa33" fs solid noborder, \
  data skip 1 every ::42::55 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#bb5566" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.3204; set rmargin at screen 0.8786
set tmargin at screen 0.6144; set bmargin at screen 0.3469
set label "connect4:opening=8, depth 18" at screen 0.3204,0.6275 noenhanced left font bold
set xrange [-0.0801949108:1.08019491]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "20%%" 0.2, "40%%" 0.4, "60%%" 0.6, "80%%" 0.8, "100%%" 1)
set label "share of workers \303\227 time" at screen 0.5995,0.3108 noenhanced center
unset ytics
set yrange [14-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc, 2 threads" at screen 0.3116,0.6014 noenhanced right
set label "speedup 1.73" at screen 0.8852,0.6014 noenhanced left
set label "ybwc, 4 simulated cores" at screen 0.3116,0.5828 noenhanced right
set label "speedup 3.78" at screen 0.8852,0.5828 noenhanced left
set label "ybwc, 64 simulated cores" at screen 0.3116,0.5643 noenhanced right
set label "speedup 26.6" at screen 0.8852,0.5643 noenhanced left
set label "ybwc, 1,024 simulated cores" at screen 0.3116,0.5457 noenhanced right
set label "speedup 83.1" at screen 0.8852,0.5457 noenhanced left
set label "tasks, 2 threads" at screen 0.3116,0.5271 noenhanced right
set label "speedup 1.51" at screen 0.8852,0.5271 noenhanced left
set label "rootsplit, 2 threads" at screen 0.3116,0.5085 noenhanced right
set label "speedup 1.05" at screen 0.8852,0.5085 noenhanced left
set label "rootsplit, 4 simulated cores" at screen 0.3116,0.4899 noenhanced right
set label "speedup 1.04" at screen 0.8852,0.4899 noenhanced left
set label "rootsplit, 64 simulated cores" at screen 0.3116,0.4714 noenhanced right
set label "speedup 0.972" at screen 0.8852,0.4714 noenhanced left
set label "lazysmp, 2 threads" at screen 0.3116,0.4528 noenhanced right
set label "speedup 1.25" at screen 0.8852,0.4528 noenhanced left
set label "lazysmp, 4 simulated cores" at screen 0.3116,0.4342 noenhanced right
set label "speedup 2.15" at screen 0.8852,0.4342 noenhanced left
set label "lazysmp, 64 simulated cores" at screen 0.3116,0.4156 noenhanced right
set label "speedup 2.57" at screen 0.8852,0.4156 noenhanced left
set label "abdada, 2 threads" at screen 0.3116,0.3970 noenhanced right
set label "speedup 1.25" at screen 0.8852,0.3970 noenhanced left
set label "abdada, 4 simulated cores" at screen 0.3116,0.3785 noenhanced right
set label "speedup 2.34" at screen 0.8852,0.3785 noenhanced left
set label "abdada, 64 simulated cores" at screen 0.3116,0.3599 noenhanced right
set label "speedup 7.98" at screen 0.8852,0.3599 noenhanced left
plot NaN, \
  data skip 1 every ::56::69 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#4d5d6c" fs solid noborder, \
  data skip 1 every ::70::83 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#dddddd" fs solid noborder, \
  data skip 1 every ::84::97 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#ddaa33" fs solid noborder, \
  data skip 1 every ::98::111 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#bb5566" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.3204; set rmargin at screen 0.8786
set tmargin at screen 0.2605; set bmargin at screen 0.1045
set label "iid, b = 8, depth 11" at screen 0.3204,0.2737 noenhanced left font bold
set xrange [0.00000000:1.04000000]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "20%%" 0.2, "40%%" 0.4, "60%%" 0.6, "80%%" 0.8, "100%%" 1)
set label "share of workers \303\227 time" at screen 0.5995,0.0684 noenhanced center
unset ytics
set yrange [8-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc:base=alphabeta, 2 threads" at screen 0.3116,0.2475 noenhanced right
set label "speedup 1.54" at screen 0.8852,0.2475 noenhanced left
set label "ybwc:base=alphabeta, 4 simulated cores" at screen 0.3116,0.2290 noenhanced right
set label "speedup 3.52" at screen 0.8852,0.2290 noenhanced left
set label "ybwc:base=alphabeta, 64 simulated cores" at screen 0.3116,0.2104 noenhanced right
set label "speedup 32.8" at screen 0.8852,0.2104 noenhanced left
set label "ybwc:base=alphabeta, 1,024 simulated cores" at screen 0.3116,0.1918 noenhanced right
set label "speedup 127" at screen 0.8852,0.1918 noenhanced left
set label "tasks:base=alphabeta, 2 threads" at screen 0.3116,0.1732 noenhanced right
set label "speedup 1.06" at screen 0.8852,0.1732 noenhanced left
set label "rootsplit:base=alphabeta, 2 threads" at screen 0.3116,0.1546 noenhanced right
set label "speedup 1.65" at screen 0.8852,0.1546 noenhanced left
set label "rootsplit:base=alphabeta, 4 simulated cores" at screen 0.3116,0.1361 noenhanced right
set label "speedup 2.56" at screen 0.8852,0.1361 noenhanced left
set label "rootsplit:base=alphabeta, 64 simulated cores" at screen 0.3116,0.1175 noenhanced right
set label "speedup 3.88" at screen 0.8852,0.1175 noenhanced left
plot NaN, \
  data skip 1 every ::112::119 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#4d5d6c" fs solid noborder, \
  data skip 1 every ::120::127 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#dddddd" fs solid noborder, \
  data skip 1 every ::128::135 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#ddaa33" fs solid noborder, \
  data skip 1 every ::136::143 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#bb5566" fs solid noborder
unset label; unset arrow; unset logscale

unset multiplot
unset output
