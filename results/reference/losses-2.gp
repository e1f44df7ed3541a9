# Where the lost speedup went
# Draw it with: gnuplot -e 'format="pdf"' losses-2.gp
data = "losses-2.data.csv"
width = 900.0; height = 267.0; inch = 128
if (!exists("format")) { format = "svg" }
set encoding utf8
bold = "Arial:Bold,12"
if (format eq "svg") { dot = 1; bold = "Arial Bold,12"
  set terminal svg size width,height dynamic font "Arial,12" background "white" }
if (format eq "png") { dot = 2.9
  set terminal pngcairo size 2*width,2*height font "Arial,12" fontscale 1.5 lw 2 dl 2 }
if (format eq "pdf") { dot = 0.8
  set terminal pdfcairo size width/inch,height/inch font "Arial,12" fontscale 0.42 lw 1.1 dl 0.8 }
if (!exists("piped")) { set output "losses-2.".format }
set datafile separator comma
whole(value) = column(5) > 0 ? NaN : value
unset key
set errorbars 0.6*dot
set multiplot
set object rectangle from screen 0.0911,0.1075 to screen 0.1156,0.1524 noclip fc rgb "#4d5d6c" fs solid noborder
set label "useful work" at screen 0.1222,0.1300 noenhanced left
set object rectangle from screen 0.2457,0.1075 to screen 0.2701,0.1524 noclip fc rgb "#dddddd" fs solid noborder
set label "idle time" at screen 0.2768,0.1300 noenhanced left
set object rectangle from screen 0.3867,0.1075 to screen 0.4111,0.1524 noclip fc rgb "#ddaa33" fs solid noborder
set label "extra nodes" at screen 0.4178,0.1300 noenhanced left
set object rectangle from screen 0.5412,0.1075 to screen 0.5657,0.1524 noclip fc rgb "#bb5566" fs solid noborder
set label "slower nodes" at screen 0.5723,0.1300 noenhanced left
set label "Simulated figures come from the virtual clock: caches, memory bandwidth and SMT are not modelled." at screen 0.5000,0.0449 noenhanced center font "Arial,11" tc rgb "#555555"
set margins 0,0,0,0; unset border; unset tics; set samples 2
set xrange [0:width]; set yrange [height:0]
plot NaN
unset label; unset object
set border 3 lc rgb "#333333"
set grid back lt 1 lw 0.6 lc rgb "#e6e6e6"

set lmargin at screen 0.2188; set rmargin at screen 0.8853
set tmargin at screen 0.8914; set bmargin at screen 0.3566
set label "ranked:first=0.9, b = 8, depth 14" at screen 0.2188,0.9363 noenhanced left font bold
set xrange [-0.0411192920:1.04111929]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "20%%" 0.2, "40%%" 0.4, "60%%" 0.6, "80%%" 0.8, "100%%" 1)
set label "share of workers \303\227 time" at screen 0.5521,0.2330 noenhanced center
unset ytics
set yrange [8-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc, 2 threads" at screen 0.2099,0.8468 noenhanced right
set label "speedup 1.63" at screen 0.8920,0.8468 noenhanced left
set label "ybwc, 4 simulated cores" at screen 0.2099,0.7831 noenhanced right
set label "speedup 3.49" at screen 0.8920,0.7831 noenhanced left
set label "ybwc, 64 simulated cores" at screen 0.2099,0.7195 noenhanced right
set label "speedup 39.6" at screen 0.8920,0.7195 noenhanced left
set label "ybwc, 1,024 simulated cores" at screen 0.2099,0.6558 noenhanced right
set label "speedup 86.2" at screen 0.8920,0.6558 noenhanced left
set label "tasks, 2 threads" at screen 0.2099,0.5921 noenhanced right
set label "speedup 1.44" at screen 0.8920,0.5921 noenhanced left
set label "rootsplit, 2 threads" at screen 0.2099,0.5285 noenhanced right
set label "speedup 1.34" at screen 0.8920,0.5285 noenhanced left
set label "rootsplit, 4 simulated cores" at screen 0.2099,0.4648 noenhanced right
set label "speedup 1.54" at screen 0.8920,0.4648 noenhanced left
set label "rootsplit, 64 simulated cores" at screen 0.2099,0.4011 noenhanced right
set label "speedup 1.78" at screen 0.8920,0.4011 noenhanced left
plot NaN, \
  data skip 1 every ::0::7 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#4d5d6c" fs solid noborder, \
  data skip 1 every ::8::15 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#dddddd" fs solid noborder, \
  data skip 1 every ::16::23 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#ddaa33" fs solid noborder, \
  data skip 1 every ::24::31 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#bb5566" fs solid noborder
unset label; unset arrow; unset logscale

unset multiplot
unset output
